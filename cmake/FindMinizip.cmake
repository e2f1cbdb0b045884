# Finds minizip as Minizip::Minizip.
include(FindPackageHandleStandardArgs)

find_path(Minizip_INCLUDE_DIR minizip/unzip.h)
find_library(Minizip_LIBRARY NAMES minizip minizips)
find_package_handle_standard_args(Minizip REQUIRED_VARS Minizip_LIBRARY Minizip_INCLUDE_DIR)

if(Minizip_FOUND AND NOT TARGET Minizip::Minizip)
  add_library(Minizip::Minizip INTERFACE IMPORTED)
  target_link_libraries(Minizip::Minizip INTERFACE "${Minizip_LIBRARY}")
  target_include_directories(Minizip::Minizip INTERFACE "${Minizip_INCLUDE_DIR}")
endif()
