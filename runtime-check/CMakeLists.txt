# Builds on its own (cmake -S runtime-check), since GPU machines often have no
# LLVM, and as a part of the top-level build.
cmake_minimum_required(VERSION 3.25)
project(TextureRuntimeCheck VERSION 0.2.0 LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_STANDARD_REQUIRED ON)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  option(TEXTURE_TIDY_TESTS "Build the tests" ON)
  option(TEXTURE_TIDY_WERROR "Make compiler warnings errors" OFF)
  option(TEXTURE_TIDY_FUZZERS
    "Build the libFuzzer targets, and all else with ASan and UBSan" OFF)
  if(TEXTURE_TIDY_FUZZERS)
    add_compile_options(-g -fsanitize=fuzzer-no-link,address,undefined
      -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
  endif()
  if(TEXTURE_TIDY_TESTS)
    enable_testing()
    # Optional, so that the GPU tests also run where nothing can be installed.
    find_package(GTest)
    include(GoogleTest)
  endif()
endif()

include(GNUInstallDirs)
find_package(CUDAToolkit REQUIRED)

add_subdirectory(references)
include(Sanitizer.cmake)
