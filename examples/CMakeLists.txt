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

set(examples_of_wc3 list_heroes walk_units engine_loop info_panel own_rows review_merge)
set(examples_of_ta place_features load_map)
set(examples_of_firefall embed_aptitude server_loop)

foreach(game wc3 ta firefall)
  # A game is left out where its libraries are missing.
  if(TARGET lode::${game})
    foreach(example IN LISTS examples_of_${game})
      add_executable(${example} ${example}.cpp)
      target_link_libraries(${example} PRIVATE lode::${game})
    endforeach()
  endif()
endforeach()
