find_package(nlohmann_json REQUIRED)
include(LodeLua)

# The headers of Lua define macros that would reach the other files, or the JSON library.
lode_add_library(wc3 ALONE script/lua/interpreter.cpp script/lua/source_map.cpp)
lode_add_lua(lode_wc3)
set_source_files_properties(script/lua/interpreter.cpp PROPERTIES COMPILE_OPTIONS $<IF:$<BOOL:${MSVC}>,/w,-w>)
target_link_libraries(lode_wc3 PUBLIC lode::core PRIVATE lode::archive tomlplusplus::tomlplusplus
                                                         $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                                                         $<BUILD_INTERFACE:FastFloat::fast_float>)
