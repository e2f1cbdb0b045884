lode_add_library(core)
target_link_libraries(lode_core PRIVATE Threads::Threads tomlplusplus::tomlplusplus $<BUILD_INTERFACE:FastFloat::fast_float>)
