find_package(CLI11 REQUIRED)

set(samples_dir "${PROJECT_SOURCE_DIR}/samples")
set(embed_script "${PROJECT_SOURCE_DIR}/cmake/EmbedSamples.cmake")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/sample_files.cpp")
file(GLOB_RECURSE samples CONFIGURE_DEPENDS "${samples_dir}/*")
add_custom_command(
  OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DSAMPLES=${samples_dir}" "-DOUTPUT=${embedded}" -P "${embed_script}"
  DEPENDS ${samples} "${embed_script}"
  COMMENT "Embedding the samples"
  VERBATIM)

add_executable(lode "${embedded}")
lode_add_sources(lode ALONE command.cpp)
lode_configure(lode)
set_target_properties(lode PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(lode PRIVATE "LODE_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(lode PRIVATE lode::wc3 lode::ta lode::wow lode::firefall
                                   lode::output CLI11::CLI11 fmt::fmt tomlplusplus::tomlplusplus)
