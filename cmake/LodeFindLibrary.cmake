include(FindPackageHandleStandardArgs)

# For a Find module: the library `name`, by a header and the names that its file can have, as the target name::name.
macro(lode_find_library name header)
  find_path(${name}_INCLUDE_DIR ${header})
  find_library(${name}_LIBRARY NAMES ${ARGN})
  find_package_handle_standard_args(${name} REQUIRED_VARS ${name}_LIBRARY ${name}_INCLUDE_DIR)
  if(${name}_FOUND AND NOT TARGET ${name}::${name})
    add_library(${name}::${name} INTERFACE IMPORTED)
    target_link_libraries(${name}::${name} INTERFACE "${${name}_LIBRARY}")
    target_include_directories(${name}::${name} INTERFACE "${${name}_INCLUDE_DIR}")
  endif()
endmacro()
