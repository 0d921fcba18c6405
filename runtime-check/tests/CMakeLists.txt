# These report themselves as skipped where there is no GPU.
find_package(Python3 3.9 COMPONENTS Interpreter)
if(Python3_FOUND)
  set(tools --sanitizer $<TARGET_FILE:texture-sanitizer> --nvcc ${CUDAToolkit_NVCC_EXECUTABLE})
  add_test(NAME SanitizerOnGpu
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/gpu_test.py ${tools})
  add_test(NAME SanitizerKeepsBits
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/rounding_test.py ${tools})
  set_tests_properties(SanitizerOnGpu SanitizerKeepsBits PROPERTIES
    SKIP_RETURN_CODE 77 TIMEOUT 7200 LABELS gpu
    COST 1000) # They take longest, so they start first.
endif()

if(NOT TARGET GTest::gmock)
  message(WARNING "There is no GoogleTest, so the sanitizer's unit tests are left out")
  return()
endif()

set(images)
function(kernel_image name source)
  add_custom_command(OUTPUT ${name}
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -std=c++17 -w ${ARGN} -I${repository}/runtime-check/include
      ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${name}
    DEPENDS ${source}
    VERBATIM)
  set(images ${images} ${name} PARENT_SCOPE)
endfunction()
kernel_image(lines.fatbin Kernels.cu -fatbin -lineinfo -gencode=arch=compute_75,code=compute_75)
kernel_image(debug.ptx Kernels.cu -ptx -G -arch=compute_75)
kernel_image(wide.ptx Kernels.cu -ptx -arch=compute_90)
kernel_image(all.fatbin Machine.cu -fatbin -arch=all)
kernel_image(debug.fatbin Machine.cu -fatbin -G -arch=sm_90)
kernel_image(mixed.fatbin Machine.cu -fatbin --fmad=false
  -gencode=arch=compute_75,code=compute_75 -gencode=arch=compute_80,code=sm_80
  -gencode=arch=compute_90a,code=compute_90a)
add_custom_target(SanitizerTestKernels DEPENDS ${images})

add_executable(SanitizerTests
  ArithmeticTest.cpp CallRulesTest.cpp FetchRulesTest.cpp MachineCodeTest.cpp PlanTest.cpp
  PtxTest.cpp RacesTest.cpp ReportTest.cpp)
add_dependencies(SanitizerTests SanitizerTestKernels texture-sanitizer)
target_compile_definitions(SanitizerTests PRIVATE
  KERNEL_IMAGES="${CMAKE_CURRENT_BINARY_DIR}"
  COMPILER="${CMAKE_CXX_COMPILER}"
  PTXAS="${CUDAToolkit_BIN_DIR}/ptxas"
  NEWEST_ARCHITECTURE=$<IF:$<VERSION_LESS:${CUDAToolkit_VERSION},12.8>,90,120>
  LAUNCHER="$<TARGET_FILE:texture-sanitizer>")
target_link_libraries(SanitizerTests PRIVATE
  SanitizerModel SanitizerPtx SanitizerReport GTest::gmock GTest::gtest_main)
set_target_properties(SanitizerTests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
gtest_discover_tests(SanitizerTests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
