# The switch LODE_WITH_<NAME>, which adds `name` to lode_games. Within another project it is off by default where
# `package` is missing, so that using one game asks for no other's libraries.
function(lode_game name title package)
  set(available ON)
  if(NOT PROJECT_IS_TOP_LEVEL)
    find_package(${package} QUIET)
    if(NOT ${package}_FOUND)
      message(STATUS "lode::${name} is off by default, since ${package} was not found")
      set(available OFF)
    endif()
  endif()
  string(TOUPPER "LODE_WITH_${name}" switch)
  option(${switch} "Build the ${title} library" ${available})
  if(${switch})
    set(lode_games ${lode_games} ${name} PARENT_SCOPE)
  endif()
endfunction()

# The settings that all of lode's own code is compiled with.
function(lode_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8 $<$<BOOL:${LODE_WARNINGS_AS_ERRORS}>:/WX>)
  else()
    # No fused multiply-add, so that a result is the same on every processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -ffp-contract=off
                                             $<$<BOOL:${LODE_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  # A unit can have more sections than a Windows object file holds by default.
  target_compile_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/bigobj> $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap in every inlined `"text" + std::string` (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(LODE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes each file of a unit for a header, and would warn of its unnamed namespace.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
endfunction()

# Gives `target` every source file under the current folder. Most of a small file's time goes on the standard headers,
# so each folder is compiled as one unit, and a name must be unique within its folder. Files named after ALONE are not.
# Those that match the pattern after EXCEPT are left out.
function(lode_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCEPT ALONE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
  endif()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LODE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    get_filename_component(folder "${target}/${source}" DIRECTORY)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    if(NOT source IN_LIST arg_ALONE)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    else()
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
  # Only other people's headers, so that a file which lacks one of lode's still fails to build.
  if(LODE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory>
                              <mutex> <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant>
                              <vector> <fmt/format.h>)
  endif()
endfunction()

# A library lode::<name> of the current folder. Further arguments go to lode_add_sources.
function(lode_add_library name)
  add_library(lode_${name} STATIC)
  lode_add_sources(lode_${name} ${ARGN})
  add_library(lode::${name} ALIAS lode_${name})
  lode_configure(lode_${name})
  set_target_properties(lode_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  if(NOT LODE_INSTALL)
    set_target_properties(lode_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  # Position-independent code would otherwise stop functions being inlined into their own file.
  target_compile_options(lode_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(lode_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                                 "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_link_libraries(lode_${name} PRIVATE fmt::fmt)
endfunction()

# Builds the files under `folder` into `target`, where lode::<function>() lists them.
function(lode_embed target folder function)
  set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedFolder.cmake")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${folder}.cpp")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}" "-DFUNCTION=${function}" "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${files} "${script}"
    COMMENT "Embedding ${folder}/"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
endfunction()
