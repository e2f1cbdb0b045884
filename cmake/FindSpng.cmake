include("${CMAKE_CURRENT_LIST_DIR}/LodeFindLibrary.cmake")
lode_find_library(Spng spng.h spng spng_static)
