lode_add_library(exports)
target_link_libraries(lode_exports PUBLIC lode::core lode::output PRIVATE lode::wc3 lode::wow lode::firefall)
