find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

lode_add_library(firefall)
target_link_libraries(lode_firefall PUBLIC lode::core PRIVATE ZLIB::ZLIB tomlplusplus::tomlplusplus
                                                              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
