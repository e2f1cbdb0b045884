# Run by cpack. It gives the program in the tarball its shared libraries, with their licences, so that it needs only the C library.
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
  return()
endif()
set(root "${CPACK_TEMPORARY_DIRECTORY}")
if(NOT EXISTS "${root}/bin/lode")
  return()
endif()
find_program(patchelf patchelf)
if(NOT patchelf)
  message(FATAL_ERROR "The tarball needs patchelf. Run scripts/install-packages package.")
endif()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${root}/bin/lode" RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")
set(licences "${root}/share/doc/lode/licences")
file(MAKE_DIRECTORY "${root}/lib/lode" "${licences}")

function(add_licence_of package)
  file(READ "/usr/share/doc/${package}/copyright" text)
  file(WRITE "${licences}/${package}.txt" "${text}")
  # Debian only points to the commonest licences.
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z]+(-[0-9](\\.[0-9])?)?" common "${text}")
  foreach(path IN LISTS common)
    get_filename_component(name "${path}" NAME)
    if(EXISTS "${path}")
      file(COPY_FILE "${path}" "${licences}/${name}.txt")
    endif()
  endforeach()
endfunction()

foreach(library IN LISTS libraries)
  get_filename_component(name "${library}" NAME)
  file(COPY_FILE "${library}" "${root}/lib/lode/${name}")
  execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  add_licence_of(${package})
endforeach()
# These are headers alone, and so are compiled in.
foreach(package libcli11-dev libdtl-dev libfast-float-dev libutfcpp-dev libxxhash-dev nlohmann-json3-dev robin-map-dev)
  add_licence_of(${package})
endforeach()
# An RPATH, unlike a RUNPATH, also holds for what those libraries load.
execute_process(COMMAND "${patchelf}" --force-rpath --set-rpath "$ORIGIN/../lib/lode" "${root}/bin/lode" COMMAND_ERROR_IS_FATAL ANY)
