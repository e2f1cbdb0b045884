find_package(tsl-robin-map REQUIRED)
find_package(XxHash REQUIRED)
find_package(ZLIB REQUIRED)

lode_add_library(wow)
target_link_libraries(lode_wow PUBLIC lode::core
                      PRIVATE Threads::Threads ZLIB::ZLIB tomlplusplus::tomlplusplus $<BUILD_INTERFACE:XxHash::XxHash>
                              $<BUILD_INTERFACE:tsl::robin_map>)
