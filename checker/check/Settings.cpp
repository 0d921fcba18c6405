#include "checker/check/Settings.h"
#include "checker/models/Models.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace ttidy {
namespace {

using analysis::Settings;
namespace models = analysis::models;

llvm::Error readAlignment(llvm::StringRef Text, int64_t &Into) {
  if (Text.getAsInteger(10, Into) || Into <= 0 || Into > (1 << 20) ||
      !llvm::isPowerOf2_64(static_cast<uint64_t>(Into)))
    return llvm::createStringError("'" + Text + "' is not a power of two");
  return llvm::Error::success();
}

/// Reads one number for each of \p Into, with an `x` between them.
llvm::Error readSizes(llvm::StringRef Text,
                      llvm::MutableArrayRef<int64_t> Into) {
  llvm::SmallVector<llvm::StringRef, 3> Sizes;
  Text.split(Sizes, 'x');
  bool IsValid = Sizes.size() == Into.size();
  for (auto [Each, Size] : llvm::zip(Sizes, Into))
    IsValid &= !Each.trim().getAsInteger(10, Size) && Size > 0 &&
               Size <= (int64_t{1} << 40);
  if (IsValid)
    return llvm::Error::success();
  return llvm::createStringError(
      "'" + Text + "' is not " +
      (Into.size() == 1 ? "a positive number"
                        : std::to_string(Into.size()) +
                              " positive numbers with 'x' between them"));
}

struct OptionEntry {
  OptionInfo Info;
  llvm::Error (*Apply)(llvm::StringRef, Settings &);
};

constexpr OptionEntry OptionRegistry[] = {
    {{"Allocators", ""},
     [](llvm::StringRef Text, Settings &Into) {
       return models::addUserAllocators(Into.Models, Text);
     }},
    {{"Binders", ""},
     [](llvm::StringRef Text, Settings &Into) {
       return models::addUserBinders(Into.Models, Text);
     }},
    {{"texture-alignment.BaseAlignment", "512"},
     [](llvm::StringRef Text, Settings &Into) {
       return readAlignment(Text, Into.Hardware.BaseAlignment);
     }},
    {{"texture-alignment.PitchAlignment", "32"},
     [](llvm::StringRef Text, Settings &Into) {
       return readAlignment(Text, Into.Hardware.PitchAlignment);
     }},
    {{"texture-extent.MaxLinear", "268435456"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, Into.Hardware.LinearTexels);
     }},
    {{"texture-extent.MaxPitched", "131072x65000"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, {Into.Hardware.Pitched.data(), 2});
     }},
    {{"texture-extent.MaxPitch", "2097120"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, Into.Hardware.Pitch);
     }},
    {{"texture-extent.MaxArray", "131072x65536"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, {Into.Hardware.Array[1].data(), 2});
     }},
    {{"texture-extent.MaxVolume", "16384x16384x16384"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, Into.Hardware.Array[2]);
     }},
    {{"texture-extent.MaxVolumeAlternative", "8192x8192x32768"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, Into.Hardware.VolumeAlternative);
     }},
    {{"texture-extent.MaxLayers", "2048"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, Into.Hardware.Layers);
     }},
    {{"texture-extent.MaxLayerSide", "32768"},
     [](llvm::StringRef Text, Settings &Into) {
       return readSizes(Text, Into.Hardware.LayerSide);
     }},
};

llvm::Error applyOption(llvm::StringRef Key, llvm::StringRef Text,
                        Settings &Into) {
  for (const OptionEntry &Option : OptionRegistry)
    if (Option.Info.Key == Key)
      return Option.Apply(Text, Into);
  return llvm::createStringError("there is no such option");
}

} // namespace

llvm::ArrayRef<OptionInfo> allOptions() {
  static const auto All = llvm::map_to_vector(
      OptionRegistry, [](const OptionEntry &Each) { return Each.Info; });
  return All;
}

llvm::Error validateOption(llvm::StringRef Key, llvm::StringRef Value) {
  Settings Scratch;
  return applyOption(Key, Value, Scratch);
}

llvm::Expected<Settings> analysis::prepare(const CheckSettings &Chosen) {
  Settings Prepared{Chosen.EnabledRules,
                    {},
                    {},
                    Chosen.DumpsEvents,
                    Chosen.EnabledRules.contains("texture-legacy-reference")};
  // The built-in models need the hardware's options, and the user's go on top.
  for (bool HasModels : {false, true}) {
    if (HasModels)
      Prepared.Models = models::builtinModels(Prepared.Hardware);
    for (const auto &[Key, Text] : Chosen.Options)
      if (llvm::Error Wrong = applyOption(Key, Text, Prepared))
        return llvm::createStringError(
            "option '" + Key + "': " + llvm::toString(std::move(Wrong)));
  }
  return Prepared;
}

} // namespace ttidy
