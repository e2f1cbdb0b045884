include("${CMAKE_CURRENT_LIST_DIR}/LodeFindLibrary.cmake")
lode_find_library(Minizip minizip/unzip.h minizip minizips)
