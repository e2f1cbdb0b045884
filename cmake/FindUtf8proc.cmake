# Finds utf8proc as Utf8proc::Utf8proc.
include(FindPackageHandleStandardArgs)

find_path(Utf8proc_INCLUDE_DIR utf8proc.h)
find_library(Utf8proc_LIBRARY NAMES utf8proc utf8proc_static)
find_package_handle_standard_args(Utf8proc REQUIRED_VARS Utf8proc_LIBRARY Utf8proc_INCLUDE_DIR)

if(Utf8proc_FOUND AND NOT TARGET Utf8proc::Utf8proc)
  add_library(Utf8proc::Utf8proc INTERFACE IMPORTED)
  target_link_libraries(Utf8proc::Utf8proc INTERFACE "${Utf8proc_LIBRARY}")
  target_include_directories(Utf8proc::Utf8proc INTERFACE "${Utf8proc_INCLUDE_DIR}")
endif()
