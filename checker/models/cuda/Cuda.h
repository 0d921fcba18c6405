// What the models of CUDA's runtime and driver share.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_CUDA_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_CUDA_H

#include "checker/models/cuda/Graphs.h"
#include "checker/models/cuda/Layouts.h"
#include "checker/models/cuda/Textures.h"

namespace ttidy::analysis::models {

void addAllocations(ModelTable &Table);
void addBindingHeader(ModelTable &Table);
void addCopies(ModelTable &Table);
void addDeviceFunctions(ModelTable &Table);
void addDriverTextures(ModelTable &Table, const CudaLimits &Hardware);
void addExecution(ModelTable &Table);
void addGetters(ModelTable &Table);
void addGraphs(ModelTable &Table);
void addLibraries(ModelTable &Table);
void addMappings(ModelTable &Table);
void addOtherCalls(ModelTable &Table);
void addRuntimeTextures(ModelTable &Table, const CudaLimits &Hardware);

/// A variable, which old code names by a string.
Value symbol(Call &C, Value AddressOrName);

/// The argument as the user wrote it, through CUDA's inline overloads.
const ir::Argument *writtenArgument(Call &C, size_t Position);
/// What the user calls the place that an out-parameter leads to.
llvm::StringRef writtenName(Call &C, size_t Position);

/// A `cudaChannelFormatDesc`, if it is known and of a plain kind.
std::optional<ChannelFormat> channelFormat(Call &C, Value Descriptor);
/// The same for a `CUarray_format` and a number of channels.
std::optional<ChannelFormat> driverFormat(Term Format, Term Channels);
/// The same for the two as they lie at \p Offset in a struct.
std::optional<ChannelFormat> driverFormat(Call &C, Value Struct,
                                          int64_t Offset);
void setChannelFormat(Call &C, Value Descriptor, ChannelFormat Format);
void setDriverFormat(Call &C, Value Start, ChannelFormat Format);

/// Logs the `cudaChannelFormatDesc` that \p Made was given, for the rules.
Description &describeFormat(Call &C, Value Descriptor, const Event *Made);
/// The same for the driver's format at \p Offset in a struct.
Description &describeDriverFormat(Call &C, Value Struct, int64_t Offset,
                                  const Event *Made);

/// Allocates, and hands the address out through argument \p Position.
Allocation &allocateInto(Call &C, size_t Position, ObjectKind Kind, Term Size);
/// The address and filter modes, which both APIs' descriptors begin with.
Sampler addressingOf(Call &C, Value Descriptor);
/// Creates an object from the descriptors of a resource, a sampler and a view,
/// which are the arguments after the first.
void createFromDescriptor(Call &C, const layout::ResourceDesc &Form,
                          bool IsSurface, const Sampler &Sampling);
/// Binds the reference in the first argument to the array in the second.
void bindArray(Call &C);
/// Three members in a row, from \p First on, in the struct at \p Offset.
std::array<Term, 3> axesAt(Call &C, Value Struct, Field First,
                           int64_t Offset = 0);
/// Launches with arguments that are passed as an array of their addresses.
void launchWithArgumentArray(Call &C, const LaunchShape &Shape, Value Kernel,
                             Value Array);
/// A call that has no model. It is assumed to succeed, so that error paths
/// don't count as faults.
Value succeedUnseen(Call &C);
/// The same for one that may queue or order work.
Value succeedWithGap(Call &C);

void order(Machine &State, Ordering::Kind What, Term Stream = nullptr,
           Term Marker = nullptr);

} // namespace ttidy::analysis::models

#endif
