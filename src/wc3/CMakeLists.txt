find_package(Dtl REQUIRED)
find_package(nlohmann_json REQUIRED)

# dtl's header defines macros that would reach the other files.
lode_add_library(wc3 ALONE diff/lines.cpp)
target_link_libraries(lode_wc3 PUBLIC lode::core PRIVATE lode::archive tomlplusplus::tomlplusplus
                                                         $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                                                         $<BUILD_INTERFACE:Dtl::Dtl>)
