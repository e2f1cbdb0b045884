# Finds dtl, which is headers alone, as Dtl::Dtl.
include(FindPackageHandleStandardArgs)

find_path(Dtl_INCLUDE_DIR dtl/dtl.hpp)
find_package_handle_standard_args(Dtl REQUIRED_VARS Dtl_INCLUDE_DIR)

if(Dtl_FOUND AND NOT TARGET Dtl::Dtl)
  add_library(Dtl::Dtl INTERFACE IMPORTED)
  target_include_directories(Dtl::Dtl INTERFACE "${Dtl_INCLUDE_DIR}")
endif()
