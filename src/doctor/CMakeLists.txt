lode_add_library(doctor)
target_link_libraries(lode_doctor PUBLIC lode::wc3)
