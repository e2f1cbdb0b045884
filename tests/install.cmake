set(work "${BUILD}/install-test")
file(REMOVE_RECURSE "${work}")

function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
  set(printed "${printed}" PARENT_SCOPE)
endfunction()

function(expect pattern)
  if(NOT printed MATCHES "${pattern}")
    message(FATAL_ERROR "expected '${pattern}' in:\n${printed}")
  endif()
endfunction()

run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${work}/prefix")
run("${work}/prefix/bin/lode" sample wc3 -o "${work}/sample")
run("${CMAKE_COMMAND}" -S "${SOURCE}/examples" -B "${work}/build" -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
    "-DCMAKE_PREFIX_PATH=${work}/prefix" "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${work}/bin>")
run("${CMAKE_COMMAND}" --build "${work}/build" --config "${CONFIG}")
run("${work}/bin/list_heroes" "${work}/sample/game" "${work}/sample/map")
expect("H000 Captain Maren: 870 life")
expect("war3map.w3u, byte")
run("${work}/bin/place_features")
expect("tree: blocked by metal")
