find_package(nlohmann_json REQUIRED)

lode_add_library(wc3)
target_link_libraries(lode_wc3 PUBLIC lode::core PRIVATE lode::archive tomlplusplus::tomlplusplus
                                                         $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
