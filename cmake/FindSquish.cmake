include("${CMAKE_CURRENT_LIST_DIR}/LodeFindLibrary.cmake")
lode_find_library(Squish squish.h squish)
