// What stands in for libjpeg-turbo when it is switched off.
#include "core/absent.hpp"

#include "site/jpeg.hpp"

#ifdef LODE_WITHOUT_JPEG
bool lode::site::decode_jpeg(std::string_view, bool, Image&) { fail_without("libjpeg-turbo", "read a JPEG icon"); }
#endif
