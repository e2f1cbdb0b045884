# A project of its own. It builds against an installed lode, or fetches one:
#   cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=<where lode is installed>
#   cmake -S examples -B build/examples -DLODE_URL=<lode's git repository>
cmake_minimum_required(VERSION 3.22)
project(lode_examples LANGUAGES CXX)

if(LODE_URL)
  include(FetchContent)
  FetchContent_Declare(lode GIT_REPOSITORY "${LODE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(lode)
else()
  find_package(lode REQUIRED)
endif()

add_executable(place_features place_features.cpp)
target_link_libraries(place_features PRIVATE lode::ta)

# A game is left out where its libraries are missing.
if(TARGET lode::wc3)
  add_executable(list_heroes list_heroes.cpp)
  target_link_libraries(list_heroes PRIVATE lode::wc3)
endif()
if(TARGET lode::firefall)
  add_executable(embed_aptitude embed_aptitude.cpp)
  target_link_libraries(embed_aptitude PRIVATE lode::firefall)
endif()
