find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

# StormLib's header defines macros that would reach the other files.
lode_add_library(wc3 ALONE formats/mpq.cpp formats/mpq_writer.cpp)
target_link_libraries(lode_wc3 PUBLIC lode::core PRIVATE ZLIB::ZLIB tomlplusplus::tomlplusplus
                                                         $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
lode_use(lode_wc3 STORMLIB Storm Storm::Storm formats/mpq.cpp formats/mpq_writer.cpp)

find_package(Deflate QUIET)
set(LODE_HAS_DEFLATE OFF PARENT_SCOPE)
if(Deflate_FOUND)
  set(LODE_HAS_DEFLATE ON PARENT_SCOPE)
  target_compile_definitions(lode_wc3 PRIVATE LODE_WITH_DEFLATE)
  target_link_libraries(lode_wc3 PRIVATE Deflate::Deflate)
endif()
