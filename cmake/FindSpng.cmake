# Finds libspng as Spng::Spng.
include(FindPackageHandleStandardArgs)

find_path(Spng_INCLUDE_DIR spng.h)
find_library(Spng_LIBRARY NAMES spng spng_static)
find_package_handle_standard_args(Spng REQUIRED_VARS Spng_LIBRARY Spng_INCLUDE_DIR)

if(Spng_FOUND AND NOT TARGET Spng::Spng)
  add_library(Spng::Spng INTERFACE IMPORTED)
  target_link_libraries(Spng::Spng INTERFACE "${Spng_LIBRARY}")
  target_include_directories(Spng::Spng INTERFACE "${Spng_INCLUDE_DIR}")
endif()
