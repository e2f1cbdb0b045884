include("${CMAKE_CURRENT_LIST_DIR}/LodeFindLibrary.cmake")
lode_find_library(Utf8proc utf8proc.h utf8proc utf8proc_static)
