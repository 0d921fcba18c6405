texture_tidy_library(TextureTidyModels
  SOURCES
    UserFunctions.cpp Vocabulary.cpp cuda/Allocations.cpp
    cuda/BindingHeader.cpp cuda/Copies.cpp
    cuda/Cuda.cpp cuda/DeviceFunctions.cpp cuda/Devices.cpp
    cuda/DriverTextures.cpp cuda/Execution.cpp cuda/Getters.cpp
    cuda/GraphCalls.cpp
    cuda/Graphs.cpp cuda/KnownIndices.cpp cuda/Libraries.cpp cuda/Mappings.cpp
    cuda/MovedPointers.cpp cuda/OtherCalls.cpp
    cuda/RuntimeTextures.cpp cuda/Textures.cpp
    cuda/Transfers.cpp gl/Windows.cpp optix/Pipelines.cpp std/Containers.cpp
    std/Exceptions.cpp std/Heap.cpp
    std/InputAndOutput.cpp std/Math.cpp std/Process.cpp std/Strings.cpp
    std/Texts.cpp
  LINK TextureTidyExec)
target_precompile_headers(TextureTidyModels REUSE_FROM TextureTidySymbolic)

texture_tidy_test(ModelsTests
  SOURCES tests/ModelsTest.cpp
  LINK TextureTidyModels)
