include("${CMAKE_CURRENT_LIST_DIR}/LodeFindLibrary.cmake")
lode_find_library(TomCrypt tomcrypt.h tomcrypt)
