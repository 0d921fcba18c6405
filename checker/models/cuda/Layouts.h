// Where the members of CUDA's structs lie. A plain number is the offset of a
// member that is itself a struct.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_LAYOUTS_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_LAYOUTS_H

#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models::layout {

// NOLINTBEGIN(readability-identifier-naming): these are CUDA's names.

struct dim3 {
  static constexpr Field Axes{0, IntType};
};

struct cudaChannelFormatDesc {
  static constexpr Field Bits{0, IntType}; ///< x, y, z and w.
  static constexpr Field Kind{16, IntType};
  static constexpr int64_t Size = 20;
};

/// `cudaExtent` and `cudaPos`.
struct cudaExtent {
  static constexpr Field Axes{0};
  static constexpr int64_t Size = 24;
};

struct cudaPitchedPtr {
  static constexpr Field Pointer{0, PointerType};
  static constexpr Field Pitch{8}, Width{16}, Height{24};
};

struct textureReference {
  static constexpr Field Normalized{0, IntType}, FilterMode{4, IntType};
  static constexpr Field AddressModes{8, IntType};
  static constexpr int64_t ChannelDesc = 20;
};

/// What the runtime's and the driver's descriptor of a sampler share.
struct TextureDesc {
  static constexpr Field AddressModes{0, IntType}, FilterMode{12, IntType};
};
struct cudaTextureDesc : TextureDesc {
  static constexpr Field ReadMode{16, IntType}, NormalizedCoords{40, IntType};
  static constexpr Field MipmapFilterMode{48, IntType};
  static constexpr int64_t Size = 64; ///< Of what all versions have.
};
struct CUDA_TEXTURE_DESC : TextureDesc {
  static constexpr Field Flags{16, IntType}, MipmapFilterMode{24, IntType};
  static constexpr int64_t Size = 104;
  enum Flag : uint8_t { ReadAsInteger = 1, NormalizedCoordinates = 2 };
};

/// A `CUarray_format` and the number of channels after it.
struct DriverFormat {
  static constexpr Field Format{0, IntType}, Channels{4, IntType};
  static constexpr int64_t Size = 8;
};

/// `cudaResourceDesc` or `CUDA_RESOURCE_DESC`.
struct ResourceDesc {
  static constexpr Field Type{0, IntType}, Pointer{8, PointerType};
  static constexpr int64_t Format = 16;
  enum Kind : uint8_t { Array, MipmappedArray, Linear, Pitch2D };
  bool IsDriver = false;
  Field SizeInBytes, Width, Height, Pitch;
};
inline constexpr ResourceDesc cudaResourceDesc{false, {40}, {40}, {48}, {56}};
inline constexpr ResourceDesc CUDA_RESOURCE_DESC{true, {24}, {24}, {32}, {40}};

struct CUDA_ARRAY_DESCRIPTOR {
  static constexpr Field Width{0}, Height{8};
  static constexpr int64_t Format = 16;
};
struct CUDA_ARRAY3D_DESCRIPTOR {
  static constexpr int64_t Extent = 0, Format = 24;
  static constexpr Field Flags{32, IntType};
};

/// `cudaResourceViewDesc` or `CUDA_RESOURCE_VIEW_DESC`.
struct ResourceViewDesc {
  static constexpr Field Format{0, IntType}, FirstLayer{40, IntType};
  static constexpr int64_t Size = 48;
};

/// The source or the destination of a 3D copy.
struct Copy3DSide {
  static constexpr Field Array{0, PointerType}, Position{8};
  static constexpr int64_t Pitched = 32;
};
struct Copy3D {
  int64_t Source = 0, Destination = 0, Extent = 0;
};
inline constexpr Copy3D cudaMemcpy3DParms{0, 64, 128};
inline constexpr Copy3D cudaMemcpy3DPeerParms{0, 72, 144};

/// The same in the driver: a kind of memory, then a pointer of each kind.
struct DriverCopySide {
  static constexpr Field MemoryType{0, IntType};
  static constexpr Field Host{8, PointerType}, Device{16, PointerType};
  static constexpr Field Array{24, PointerType};
};
struct DriverCopy {
  int64_t Axes = 0;
  /// Each side has a position, the kinds of memory above, and a pitch.
  struct Side {
    int64_t Position = 0, Memory = 0, Pitch = 0;
  } Source, Destination;
  int64_t Extent = 0;
};
inline constexpr DriverCopy CUDA_MEMCPY2D{2, {0, 16, 48}, {56, 72, 104}, 112};
inline constexpr DriverCopy CUDA_MEMCPY3D{3, {0, 32, 72}, {88, 120, 160}, 176};

/// `CUlaunchConfig` is laid out alike.
struct cudaLaunchConfig {
  static constexpr int64_t Grid = 0, Block = 12;
  static constexpr Field Stream{32, PointerType};
  static constexpr Field Attributes{40, PointerType}, Count{48, IntType};
};

/// And so is `CUlaunchAttribute`.
struct cudaLaunchAttribute {
  static constexpr Field Id{0, IntType}, Allowed{8, IntType};
  static constexpr int64_t Size = 72;
  static constexpr int64_t ProgrammaticStreamSerialization = 6;
};

/// A node of any kind, in both APIs.
struct GraphNodeParams {
  static constexpr Field Type{0, IntType};
  static constexpr int64_t OfKind = 16;
  enum Kind : uint8_t { Kernel = 0, Copy = 1, Fill = 2, Child = 4 };
  static constexpr int64_t BoxOfCopy = 16;
};

struct MemsetParams {
  static constexpr Field Pointer{0, PointerType}, Pitch{8};
  static constexpr Field ElementSize{20, IntType}, Width{24}, Height{32};
};

/// Both APIs lay out a kernel node's parameters alike.
struct KernelNodeParams {
  static constexpr Field Function{0, PointerType}, Arguments{40, PointerType};
  static constexpr int64_t Grid = 8, Block = 20;
};

// NOLINTEND(readability-identifier-naming)

} // namespace ttidy::analysis::models::layout

#endif
