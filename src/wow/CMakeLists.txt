find_package(nlohmann_json REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(XxHash REQUIRED)
find_package(ZLIB REQUIRED)

lode_add_library(wow)
target_link_libraries(lode_wow PUBLIC lode::core
                      PRIVATE Threads::Threads ZLIB::ZLIB tomlplusplus::tomlplusplus $<BUILD_INTERFACE:XxHash::XxHash>
                              $<BUILD_INTERFACE:tsl::robin_map> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Only the commands open archives, so a program that uses the public headers needs no StormLib.
if(TARGET lode_archive)
  target_link_libraries(lode_wow PRIVATE $<BUILD_INTERFACE:lode::archive>)
endif()
