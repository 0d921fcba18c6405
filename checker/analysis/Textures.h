// The life of a texture or surface, whichever API spells it: bind, use, end.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_TEXTURES_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_TEXTURES_H

#include "checker/analysis/Machine.h"

namespace ttidy::analysis {

/// Byte offsets in a `textureReference`.
struct ReferenceField {
  static constexpr int64_t Normalized = 0;
  static constexpr int64_t FilterMode = 4;
  static constexpr int64_t AddressModes = 8;
  static constexpr int64_t ChannelDesc = 20;
};

/// The `int` at \p Offset of a descriptor or reference, with its history.
Setting readSetting(Machine &State, Value Struct, int64_t Offset);

/// Returns the handle.
Term createObject(Machine &State, const Resource &Viewed, bool IsSurface,
                  const Sampler &Sampling, llvm::StringRef Name);

/// Stores the offset of texel 0 through \p ShiftOut, unless that is null.
void bindReference(Machine &State, Value Reference, const Resource &Viewed,
                   Value ShiftOut);
void unbindReference(Machine &State, Value Reference);

void release(Machine &State, Value Handle, Release::Cause Why);

/// Logs a fetch or a surface access. \p Use has the kind, the function, its
/// form, the texel type, the coordinates and the handle or reference.
void useTexture(Machine &State, Access Use);

} // namespace ttidy::analysis

#endif
