include(Target.cmake)

if(NOT TEXTURE_TIDY_TESTS)
  return()
endif()

# Options from above are for the C++ compiler, which nvcc's may not be.
set(CMAKE_EXE_LINKER_FLAGS "")
set(CMAKE_SHARED_LINKER_FLAGS "")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")

if(NOT DEFINED ENV{CUDACXX} AND CUDAToolkit_NVCC_EXECUTABLE)
  set(ENV{CUDACXX} ${CUDAToolkit_NVCC_EXECUTABLE})
endif()
include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER OR CUDAToolkit_VERSION VERSION_LESS 12)
  message(WARNING "The tests of texture_references.h need a working nvcc 12 or later, and are left out")
  return()
endif()

# The oldest that CUDA 13 knows. Its PTX runs on every later GPU.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75)
endif()
enable_language(CUDA)
set(CMAKE_CUDA_STANDARD 17)

add_compile_options(
  $<$<COMPILE_LANGUAGE:CXX>:-Wall$<SEMICOLON>-Wextra>
  $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall$<COMMA>-Wextra>)
if(TEXTURE_TIDY_WERROR)
  add_compile_options(
    $<$<COMPILE_LANGUAGE:CXX>:-Werror>
    $<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings>)
endif()

add_executable(references-benchmark Benchmark.cu)
target_link_libraries(references-benchmark PRIVATE TextureTidy::references)

add_subdirectory(tests)
