# Finds utfcpp as UtfCpp::UtfCpp. Its own package has renamed its target from version to version.
include(FindPackageHandleStandardArgs)

find_path(UtfCpp_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp)
find_package_handle_standard_args(UtfCpp REQUIRED_VARS UtfCpp_INCLUDE_DIR)

if(UtfCpp_FOUND AND NOT TARGET UtfCpp::UtfCpp)
  add_library(UtfCpp::UtfCpp INTERFACE IMPORTED)
  target_include_directories(UtfCpp::UtfCpp INTERFACE "${UtfCpp_INCLUDE_DIR}")
endif()
