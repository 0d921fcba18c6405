// Faults in the arguments of one host call. The caller says where they stand.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_CALLRULES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_CALLRULES_H

#include "runtime-check/model/Resources.h"

namespace ttidy::sanitizer {

/// For an array that the driver refused.
std::optional<Finding> judgeArray(const ArrayShape &Shape,
                                  const CudaLimits &Limits);

/// For a format that the driver refused, or that it was given with something
/// else that it refused.
std::optional<Finding> judgeChannels(const Format &Texel);

/// The runtime has called a format with these bits in its channels invalid.
Finding refusedFormat(const std::array<int64_t, 4> &Bits, int64_t Kind);
/// The same where the bits are not known.
Finding refusedFormat();

/// What is named as in "a resource descriptor whose resType is invalid".
Finding refusedDescriptor(const std::string &What, std::string Fix);

Finding refusedResourceType();
/// For an object that was refused because its array is null.
Finding missingArray();

/// The size of a copy. The width is in bytes.
struct Box {
  uint64_t Width, Height = 1, Depth = 1;
};

/// Where a box lies in linear memory or an array.
struct Corner {
  uint64_t Address = 0;
  uint64_t Array = 0; ///< Its handle.
  uint64_t X = 0, Y = 0, Z = 0, Pitch = 0, Rows = 0;
};

/// For a refused copy between Array, at In, and the place Other.
std::optional<Finding> judgeArrayCopy(const Memory &Array, const Corner &In,
                                      const Corner &Other, const Box &Size);

/// Use follows "an array's handle is ".
Finding arrayAsPointer(const Memory &Array, const std::string &Use,
                       std::string Fix);

} // namespace ttidy::sanitizer

#endif
