# Finds libdeflate as Deflate::Deflate.
include(FindPackageHandleStandardArgs)

find_path(Deflate_INCLUDE_DIR libdeflate.h)
find_library(Deflate_LIBRARY NAMES deflate deflatestatic)
find_package_handle_standard_args(Deflate REQUIRED_VARS Deflate_LIBRARY Deflate_INCLUDE_DIR)

if(Deflate_FOUND AND NOT TARGET Deflate::Deflate)
  add_library(Deflate::Deflate INTERFACE IMPORTED)
  target_link_libraries(Deflate::Deflate INTERFACE "${Deflate_LIBRARY}")
  target_include_directories(Deflate::Deflate INTERFACE "${Deflate_INCLUDE_DIR}")
endif()
