# A project of its own, built against an installed lode:
#   cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=<where lode is installed>
cmake_minimum_required(VERSION 3.22)
project(lode_examples LANGUAGES CXX)

find_package(lode REQUIRED COMPONENTS wc3 ta firefall)

add_executable(list_heroes list_heroes.cpp)
target_link_libraries(list_heroes PRIVATE lode::wc3)

add_executable(place_features place_features.cpp)
target_link_libraries(place_features PRIVATE lode::ta)

add_executable(embed_aptitude embed_aptitude.cpp)
target_link_libraries(embed_aptitude PRIVATE lode::firefall)
