lode_add_library(members)
target_link_libraries(lode_members PUBLIC lode::core PRIVATE lode::archive lode::ta lode::wc3)
