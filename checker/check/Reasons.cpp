#include "checker/check/Reasons.h"

namespace ttidy::analysis {
namespace {

constexpr llvm::StringLiteral UseSanitizer = "check it with texture-sanitizer";

constexpr llvm::StringLiteral NameFolder =
    "name its header's folder with '-- -IFOLDER', or pass '-p BUILD'";

struct Wording {
  llvm::StringRef Code;
  std::string Cause; ///< Follows "depends on".
  std::string Advice;
  bool StemsFromParsing = false;
};

std::string nameOfCallee(const Site &Call) {
  const ir::Function *Callee = Call.callee();
  return Callee ? "'" + Callee->Name + "'" : "a call through a pointer";
}

std::string describe(Limit Reached) {
  const LimitInfo &Info = infoOf(Reached);
  return "the limit of " + std::to_string(Info.Value) + " on " +
         Info.Counts.str();
}

Wording wordingOf(const UnknownReason &Why, const Site &Where) {
  std::string Sanitizer = UseSanitizer.str();
  if (const ir::Function *Callee = Where.callee();
      Callee && llvm::StringRef(Callee->Symbol).contains("__tt_unknown") &&
      (!Callee->IsStandIn || !Callee->Class.empty()))
    return {"undeclared", "a value whose type is not declared",
            "name its header's folder with '-- -IFOLDER', or pass '-p BUILD'",
            true};
  switch (Why.Why) {
  case UnknownReason::MissingCode:
    if (const ir::Function *Callee = Where.callee();
        Callee && Callee->IsStandIn)
      return {"undeclared", nameOfCallee(Where) + ", which is not declared",
              NameFolder.str(), true};
    if (!Where.callee())
      return {
          "unknown-callee",
          "the function that this calls through a pointer, which is not known",
          "pass the file that sets the pointer or makes the object too"};
    return {"missing-function",
            nameOfCallee(Where) + ", whose code is not among the sources",
            "pass the file that defines it too, or describe it under "
            "'Allocators' or 'Binders'"};
  case UnknownReason::BrokenCode:
    return {"unread-code",
            "code in '" + Where.Function->Name + "' that could not be read",
            "pass your build's flags after '--' or with '-p BUILD'", true};
  case UnknownReason::HitLimit:
    return {"limit", "code past " + describe(Why.Reached), Sanitizer};
  case UnknownReason::SkippedIterations:
    return {"skipped-iterations",
            "iterations of this loop that were not followed one by one",
            Sanitizer};
  case UnknownReason::UnreadAssembly:
    return {"inline-ptx", "inline PTX that could not be read",
            "use CUDA's own function for it, or " + Sanitizer};
  case UnknownReason::Library:
  case UnknownReason::LibraryResource:
    if (const ir::Function *Callee = Where.callee();
        Callee && llvm::StringRef(Callee->Name).starts_with("__tt_"))
      return {"undeclared", "a name or a type that is not declared",
              NameFolder.str(), true};
    return {"no-model",
            nameOfCallee(*Where.inUserCode()) + ", which has no model",
            Sanitizer};
  case UnknownReason::MissingKernel:
    return {"missing-kernel", "a kernel that is not among the sources",
            "pass the file that defines the kernel too, or " + Sanitizer};
  case UnknownReason::DeviceLaunch:
    return {"device-launch", "a launch from device code, which is not followed",
            Sanitizer};
  case UnknownReason::DeviceData:
    return {"read-from-data", "a pointer or a handle that is read from data",
            "pass it as an argument of the kernel, or " + Sanitizer};
  case UnknownReason::KindOfMemory:
    return {"kind-of-memory",
            "whether this memory of the caller's, which the host uses too, is "
            "pinned or managed",
            "pass a file that calls this function too"};
  case UnknownReason::OtherThread:
    return {"host-threads", "the order of two host threads", Sanitizer};
  case UnknownReason::GraphChange:
    return {"graph", "a part of a graph that was not followed", Sanitizer};
  case UnknownReason::UnprovenOverlap:
    return {
        "unproven-overlap",
        "this write to the memory that it reads, which could not be shown to "
        "miss what is read",
        "write to another allocation, bind only the part that is read, or " +
            Sanitizer};
  case UnknownReason::Caller:
    return {"unknown-set-up",
            "which other functions are called beside '" + Where.Function->Name +
                "'",
            "pass a file that calls them, such as a test or an example"};
  case UnknownReason::Imprecision:
    break;
  }
  return {"lost-value", "a value that was lost here", Sanitizer};
}

} // namespace

Reason reasonFor(const OpenQuery &Open, const Site *Launched) {
  const Site &Where = Open.Why.Where ? *Open.Why.Where : *Launched;
  Wording Words = wordingOf(Open.Why, Where);
  std::string Subject = Open.Subject.contains(' ')
                            ? Open.Subject.str()
                            : "the answer of " + Open.Subject.str();
  return {Where.place(), Subject + " depends on " + Words.Cause, Words.Advice,
          Words.StemsFromParsing ? Where.Function.Unit->Path : "",
          Words.Code.str()};
}

void addReason(LaunchVerdict &Launch, Reason Why) {
  Launch.Outcome = std::max(Launch.Outcome, Verdict::Unchecked);
  auto Same = llvm::find_if(Launch.Reasons, [&](const Reason &Each) {
    return Each.Where == Why.Where;
  });
  if (Same == Launch.Reasons.end())
    Launch.Reasons.push_back(std::move(Why));
  else if (Why < *Same) // So that the order of the runs doesn't show.
    *Same = std::move(Why);
}

Note describeLimit(const UnknownReason &Hit) {
  return {Hit.Where->place(), "this reaches " + describe(Hit.Reached)};
}

llvm::StringRef whyUntraced(const Access &Fetch) {
  Term Handle = Fetch.Through.Sym;
  if (Fetch.Texture)
    return "its texture is bound to a null pointer";
  if (Handle->isConstant() || Handle->has(Uninitialized))
    return "no bind or creation of its texture was seen before the launch";
  if (Handle->has(Foreign))
    return "its texture comes from code that is not among the sources";
  if (Handle->has(Lost))
    return "its texture was lost in a loop or in a call that was not followed";
  return "its texture is set up by a caller that is not among the sources";
}

} // namespace ttidy::analysis
