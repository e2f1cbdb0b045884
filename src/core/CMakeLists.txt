find_package(Dtl REQUIRED)
find_package(Utf8proc REQUIRED)
find_package(UtfCpp REQUIRED)
find_package(XxHash REQUIRED)

# The headers of dtl and of the system define macros that would reach the other files.
lode_add_library(core ALONE digest.cpp line_diff.cpp platform.cpp)
target_link_libraries(lode_core PRIVATE Threads::Threads tomlplusplus::tomlplusplus Utf8proc::Utf8proc
                      $<BUILD_INTERFACE:FastFloat::fast_float> $<BUILD_INTERFACE:UtfCpp::UtfCpp>
                      $<BUILD_INTERFACE:XxHash::XxHash> $<BUILD_INTERFACE:Dtl::Dtl>)
# Other systems have iconv in their C library, and Windows has functions of its own.
if(APPLE)
  target_link_libraries(lode_core PRIVATE iconv)
endif()
