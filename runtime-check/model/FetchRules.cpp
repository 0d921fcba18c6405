// Faults in how a launch uses one texture or surface.
#include "runtime-check/model/BindRules.h"
#include "runtime-check/model/LaunchRules.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>
#include <ranges>

namespace ttidy::sanitizer {

Finding atLaunch(Rule Broken, const Launch &L, const std::string &Text,
                 std::vector<Note> Notes, std::string Fix) {
  if (L.GraphStack && L.GraphStack != L.Stack)
    Notes.insert(Notes.begin(), {"its graph is launched here", L.GraphStack});
  return {Broken,
          L.Code->Name,
          {concat("kernel '", L.Code->Name, "' ", Text), L.Stack},
          std::move(Notes),
          std::move(Fix)};
}

static Note useNote(const Site &At) {
  return siteNote(At.writes() ? "written here" : "fetched here", At);
}

static std::vector<Note> storyOf(const Texture &T, const Site &At) {
  std::vector<Note> Notes = historyOf(T);
  if (At.Instruction)
    Notes.push_back(useNote(At));
  return Notes;
}

void reportDeadTexture(Tracker &State, const Launch &L, const Texture *T,
                       const Site &At, uint32_t Handle) {
  if (T ? T->Explained || (T->State == Standing::NeverBound &&
                           State.Textures.ExplainedNullArray)
        : State.Textures.ExplainedNullHandle)
    return;
  const std::string Verb = L.WhyOriginal
                               ? At.writes() ? "may write " : "may fetch "
                           : At.writes() ? "writes "
                                         : "fetches ";
  std::vector<Note> Notes = T ? historyOf(*T) : std::vector<Note>();
  std::string Text;
  std::string Fix = "bind it before the launch";
  if (!T) {
    Text =
        concat("through handle ", Handle, ", which no successful call created");
    Fix = "create the object before the launch, and check the call's result";
  } else if (T->State == Standing::NeverBound) {
    Text = T->title() + ", which is not bound";
  } else if (T->State == Standing::Unbound) {
    Text = T->title() + " after it was unbound";
    Notes.push_back({"unbound here", T->EndedAt});
  } else if (T->State == Standing::Destroyed) {
    Text = T->title() + " after it was destroyed";
    Notes.push_back({"destroyed here", T->EndedAt});
    Fix = "destroy the object only after its last launch";
  } else if (T->Storage && !(T->Storage->Freed && !T->unmapped())) {
    Text = T->title() + " whose memory is not mapped";
    if (const std::optional<StackId> Since = T->unmapped())
      Notes.push_back({"it is not mapped from here on", *Since});
    Fix = "keep the memory mapped until after the last launch";
  } else if (T->Storage) {
    Text = T->title() + " whose memory was freed";
    Notes.push_back({"freed here", T->Storage->Freed.value_or(0)});
    Fix = concat("free the ", T->Storage->noun(), " after the last launch, or ",
                 T->IsReference ? "bind" : "create a new object on",
                 " its replacement");
  } else {
    Text = T->title() + " whose memory was never allocated";
    Fix =
        "allocate the memory before the bind, which takes the pointer's value";
  }
  if (!L.WhyOriginal)
    Notes.push_back(useNote(At));
  State.Out.report(
      atLaunch(Rule::Lifetime, L, Verb + Text, std::move(Notes), Fix));
}

void reportForeignTexture(Tracker &State, const Launch &L, const Texture &T,
                          const Site &At) {
  State.Out.report(atLaunch(
      Rule::Device, L,
      concat("runs on device ", L.By.Device, " and uses ", T.title(),
             " that is only on device ", T.BoundBy.Device),
      storyOf(T, At),
      "make the texture on the device of the launch; a new thread starts on "
      "device 0"));
}

/// The fetch function that suits T, if the one that U has doesn't.
static const char *betterFetch(const Texture &T, const Use &U) {
  const Geometry Shape = U.At->Code.Shape;
  if (T.Bound.Kind == Layout::Linear)
    return Shape == Geometry::Elements ? nullptr : "tex1Dfetch";
  if (T.Bound.Kind == Layout::Pitched)
    return Shape == Geometry::Line || Shape == Geometry::Plane ? nullptr
                                                               : "tex2D";
  const ArrayShape &A = *T.Storage->Array;
  const bool Layered = Shape == Geometry::LayeredLine ||
                       Shape == Geometry::LayeredPlane ||
                       Shape == Geometry::LayeredCube;
  const bool Flat = !A.Size[2] || A.Layered || A.Cubemap;
  const bool SuitsDepth = (Shape == Geometry::Volume) != Flat;
  if (Shape == Geometry::LayeredPlane && !A.Size[2] &&
      !(U.Seen.Marks & PastFirstLayer))
    return nullptr;
  const bool HasOneLayer = (T.Bound.Layers ? T.Bound.Layers : A.Size[2]) == 1;
  if (Shape != Geometry::Elements && SuitsDepth &&
      (Layered == A.Layered || (A.Layered && HasOneLayer)) &&
      (Shape >= Geometry::Cube) == A.Cubemap)
    return nullptr;
  if (A.Cubemap)
    return A.Layered ? "texCubemapLayered" : "texCubemap";
  if (A.Layered)
    return A.Size[1] ? "tex2DLayered" : "tex1DLayered";
  return A.Size[2] ? "tex3D" : A.Size[1] ? "tex2D" : "tex1D";
}

static std::optional<Finding> judgeMismatch(const Launch &L, const Texture &T,
                                            const Use &U) {
  const Site &At = *U.At;
  static constexpr const char *Fetches[] = {
      "tex1Dfetch",   "tex1D",        "tex2D",      "tex3D",
      "tex1DLayered", "tex2DLayered", "texCubemap", "texCubemapLayered"};
  static constexpr const char *Layouts[] = {"linear memory", "pitched memory",
                                            "an array", "a mipmapped array"};
  const auto Mismatch = [&](const std::string &Text, std::string Fix) {
    return atLaunch(Rule::FetchMismatch, L, Text, storyOf(T, At),
                    std::move(Fix));
  };
  const Format &Texel = T.Bound.Texel;
  // An aligned access may span several texels on purpose.
  if (T.IsSurface && U.Seen.met(3) && Texel.ComponentBytes &&
      At.Code.Bytes > Texel.texelBytes())
    return Mismatch(concat("uses ", At.Code.Bytes, " bytes at a time on ",
                           T.title(), " whose texels have ", Texel.texelBytes(),
                           ", at an x that is no multiple of ", At.Code.Bytes),
                    "use a type of the texel's size");
  if (T.IsSurface)
    return std::nullopt;
  if (const char *Better = betterFetch(T, U))
    return Mismatch(
        concat("uses ", Fetches[static_cast<size_t>(At.Code.Shape)], " on ",
               T.title(), ", which is on ",
               Layouts[static_cast<size_t>(T.Bound.Kind)], " and needs ",
               Better),
        concat("fetch with ", Better, ", or bind memory of the other kind"));
  constexpr const char *MatchTypes =
      "make the fetch's type and the channel format agree";
  if (!Texel.ComponentBytes || L.Code->FromMachineCode)
    return std::nullopt;
  if (At.ReturnsFloat != T.returnsFloat())
    return Mismatch(concat("fetches ", At.ReturnsFloat ? "floats" : "integers",
                           " from ", T.title(), ", which returns ",
                           At.ReturnsFloat ? "integers" : "floats",
                           ", and gets their raw bits"),
                    MatchTypes);
  if (!At.ReturnsFloat && At.ComponentBytes &&
      At.ComponentBytes < Texel.ComponentBytes)
    return Mismatch(concat("fetches ", At.ComponentBytes * 8,
                           "-bit values from ", T.title(),
                           " whose channels have ", Texel.ComponentBytes * 8,
                           " bits"),
                    MatchTypes);
  return std::nullopt;
}

static std::optional<Finding> judgeRange(const Launch &L, const Texture &T,
                                         const View &V, const Use &U) {
  if (T.IsSurface && (U.Seen.met(3) || (U.Seen.met(2) && U.At->Code.Traps)))
    return atLaunch(
        Rule::Extent, L,
        concat(
            "uses an x on ", T.title(), " that is ",
            U.Seen.met(3)
                ? concat("no multiple of ", counted(U.At->Code.Bytes, "byte"))
                : concat("outside its rows of ", V.Pitch, " bytes")),
        storyOf(T, *U.At),
        "give a surface's x in bytes, and keep it inside the row");
  if (!V.Linear)
    return std::nullopt;
  if (U.Seen.met(2))
    return atLaunch(Rule::Extent, L,
                    concat("fetches past the ", counted(V.Size[0], "element"),
                           " that ", T.title(), " covers of the ",
                           V.Sizes.Bounds[2], " in its buffer, and gets 0"),
                    storyOf(T, *U.At),
                    "bind all that is fetched; the size is in bytes");
  if (U.Seen.met(0))
    return Finding{
        Rule::Alignment,
        L.Code->Name,
        {concat(T.title(), " starts ", counted(T.Bound.Offset, "byte"),
                " before the pointer that is bound, and kernel '", L.Code->Name,
                "' fetches those"),
         T.BoundAt},
        {{"launched here", L.Stack}, useNote(*U.At)},
        "add the returned offset, divided by the texel size, to each index"};
  return std::nullopt;
}

/// Coordinates below 1 are right for one tile of a magnified image, which the
/// launches for its other tiles then show.
static void judgeFractions(Tracker &State, const Launch &L, const Texture &T,
                           const View &V, const Site &At, const Usage &All) {
  KernelHistory::Fractions &Past = State.historyOf(L.Code).Coordinates[&At];
  if (All.met(3)) {
    Past.WentFurther = true;
    for (const auto &[Earlier, Times] : std::exchange(Past.Reported, {}))
      State.Out.withdraw(Earlier, Times);
  }
  if (Past.WentFurther || !All.met(0) || !All.met(2))
    return;
  if (const std::optional<FindingId> Made = State.Out.report(atLaunch(
          Rule::SamplerMode, L,
          concat("fetches only between 0 and 1 from ", T.title(), " that is ",
                 V.Size[0], " texels wide and has unnormalized coordinates"),
          storyOf(T, At),
          "turn on normalized coordinates, or multiply by the size")))
    ++Past.Reported[*Made];
}

static void judgeCoordinates(Tracker &State, const Launch &L, const Texture &T,
                             const View &V, const std::vector<Use> &Uses) {
  if (V.Linear || Uses.empty())
    return;
  Usage All;
  for (const Use &U : Uses)
    All.BandsMet |= U.Seen.BandsMet;
  if (!V.Normalized)
    judgeFractions(State, L, T, V, *Uses[0].At, All);
  else if (All.met(2) && !All.met(3))
    State.Out.report(atLaunch(
        Rule::SamplerMode, L,
        concat("fetches at coordinates up to ", std::ranges::max(V.Size),
               " from ", T.title(), " that has normalized coordinates"),
        storyOf(T, *Uses[0].At),
        "divide by the size, or turn off normalized coordinates"));
}

static std::optional<Finding> judgeHalfTexel(const Launch &L, const Texture &T,
                                             const Use &U) {
  if ((U.Seen.Marks & (Blends | OffCorners)) != Blends)
    return std::nullopt;
  const bool Normalized = T.Sampling.Normalized;
  return atLaunch(
      Rule::HalfTexel, L,
      concat("filters ", T.title(), " only at ",
             Normalized ? "multiples of 1 / (n - 1)" : "whole coordinates",
             ", which blends neighbouring texels"),
      storyOf(T, *U.At),
      Normalized ? "texel i of n is at (i + 0.5f) / n"
                 : "add 0.5f to each coordinate, or use point filtering");
}

void judgeUses(Tracker &State, const Launch &L, const Texture &T, const View &V,
               const std::vector<Use> &Uses) {
  // The launch was not refused, so the read mode was the driver's default.
  Texture Accepted = T;
  Accepted.Sampling.ChoseReadMode = false;
  std::optional<Finding> F = judgeRefusedSampler(Accepted);
  // If no site is sure, only the first axis is.
  unsigned Axes = 1;
  for (const Use &U : Uses)
    Axes = std::max(Axes, axesOf(U.At->Code.Shape));
  if (!F)
    F = judgeIgnoredSampler(T, Axes);
  if (F) {
    F->Kernel = L.Code->Name;
    F->Warning.Stack = L.Stack;
    F->Notes = Uses.empty() ? historyOf(T) : storyOf(T, *Uses[0].At);
  } else if (!T.IsSurface) {
    judgeCoordinates(State, L, T, V, Uses);
  }
  if (F)
    State.Out.report(std::move(*F));

  for (const Use &U : Uses) {
    F = judgeMismatch(L, T, U);
    if (!F && !T.Explained)
      F = judgeRange(L, T, V, U);
    if (!F && State.Out.wants(Rule::HalfTexel))
      F = judgeHalfTexel(L, T, U);
    if (F) {
      State.Out.report(std::move(*F));
      return;
    }
  }
}

/// Buffers that trade places do so after each launch, or are both passed. An
/// output that was the same for a while and is then gone is only one of a list.
static bool tookTurns(const QueuedLaunch &Q,
                      const BindingHistory::Output &Earlier) {
  return !Earlier.IsRepeated ||
         std::ranges::count(Q.P.Pointers | std::views::values,
                            Earlier.Buffer.lock());
}

void judgeBinding(
    Tracker &State, const QueuedLaunch &Q, const Texture &T, const Site &Fetch,
    const std::function<bool(uint32_t Word, const Memory &M)> &Writes) {
  const Launch &L = Q.L;
  const Kernel &K = *L.Code;
  auto &Outputs = T.History->Outputs;
  bool PassesBound = false;
  const BindingHistory::Output *Swapped = nullptr;
  const BindingHistory::Output *Ignored = nullptr;
  std::map<uint32_t, MemoryPtr> Written;
  for (const auto &[Word, M] : Q.P.Pointers) {
    if (M == T.Storage) {
      PassesBound = true;
      if (const auto Before = Outputs.find({&K, Word});
          Before != Outputs.end() && L.word(Word) == T.Bound.Address &&
          Writes(Word, *M) && tookTurns(Q, Before->second))
        Swapped = &Before->second;
    } else if (M->Bytes == T.Storage->Bytes) {
      if (Writes(Word, *M))
        Written[Word] = M;
      for (const auto &[Slot, Earlier] : Outputs)
        if (!L.WhyOriginal && !K.UsedWords.contains(Word) &&
            Earlier.Buffer.lock() == M)
          Ignored = &Earlier;
    }
  }
  if (const BindingHistory::Output *Earlier = Swapped       ? Swapped
                                              : PassesBound ? nullptr
                                                            : Ignored) {
    std::vector<Note> Notes = storyOf(T, Fetch);
    Notes.insert(Notes.end() - (Fetch.Instruction ? 1 : 0),
                 {"this earlier launch fetched it and wrote the other buffer",
                  Earlier->Launched});
    State.Out.report(atLaunch(
        Rule::StaleBinding, L,
        concat("still fetches the old buffer through ", T.title(),
               Swapped
                   ? ", though that buffer is now its output"
                   : ", though it is passed the new one, which it never reads"),
        std::move(Notes),
        T.IsReference ? "bind the texture again after the pointers change"
                      : "keep one object for each buffer, and swap the "
                        "objects with the pointers"));
  }
  for (const auto &[Word, M] : Written) {
    BindingHistory::Output &Latest = Outputs[{&K, Word}];
    Latest = {M, L.Stack, Latest.Buffer.lock() == M};
  }
}

} // namespace ttidy::sanitizer
