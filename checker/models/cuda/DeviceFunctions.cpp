// Fetches, surface accesses, atomics and loads with a cache hint.
#include "checker/models/cuda/Cuda.h"

namespace ttidy::analysis::models {
namespace {

struct Shape {
  llvm::StringLiteral Name;
  Geometry Form;
};

constexpr Shape Shapes[] = {
    {"1D", {.Dimensions = 1}},
    {"2D", {.Dimensions = 2}},
    {"3D", {.Dimensions = 3}},
    {"1DLayered", {.Dimensions = 1, .IsLayered = true}},
    {"2DLayered", {.Dimensions = 2, .IsLayered = true}},
    {"Cubemap", {.Dimensions = 3, .IsCubemap = true}},
    {"CubemapLayered", {.Dimensions = 3, .IsCubemap = true}},
};

Model onDevice(std::function<Value(Call &)> Run, Role Kind) {
  return {std::move(Run), Kind, Model::OverSystemCode};
}

Value unknownResult(Call &C, Value Address, ir::Type Ty) {
  if (!Address.Sym)
    return C.State.unknown(Ty, Input);
  C.State.setUnknown(Address, static_cast<int64_t>(Ty.Size), Input);
  return {};
}

/// Logs an access whose handle is argument \p First, with coordinates after it.
void access(Call &C, AccessKind Kind, Geometry Form, size_t First,
            ir::Type Texel) {
  Access Use;
  Use.Kind = Kind;
  Use.Function = C.Callee.Name;
  Use.Form = Form;
  Use.Texel = Texel;
  Use.Through = C[First];
  // A cubemap is fetched by direction; which texel that is stays unknown.
  for (size_t Axis = 0; Axis < Form.Dimensions; ++Axis)
    Use.Coordinates[Axis] = Form.IsCubemap && Kind == AccessKind::Fetch
                                ? C.State.unknown(IntType, Input).Sym
                                : C[First + 1 + Axis].Sym;
  if (Form.IsLayered)
    Use.Coordinates[2] = C[First + 1 + Form.Dimensions].Sym;
  useTexture(C, Use);
}

Model reading(AccessKind Kind, Geometry Form) {
  return onDevice(
      [=](Call &C) {
        // Some overloads hand the texel out through a pointer before the rest.
        bool IsThroughPointer =
            C.ResultType.Kind == ir::TypeKind::Void && !C.Arguments.empty();
        ir::Type Texel =
            IsThroughPointer ? C.Arguments[0].Pointee : C.ResultType;
        access(C, Kind, Form, IsThroughPointer ? 1 : 0, Texel);
        // A fetch from a sparse array also tells whether the texel is there.
        for (auto [Passed, Argument] :
             llvm::drop_begin(llvm::zip(C.Values, C.Arguments)))
          if (Argument.Ty.Kind == ir::TypeKind::Pointer &&
              Argument.Pointee.Kind == ir::TypeKind::Bool)
            C.State.store(Passed, Argument.Pointee,
                          C.State.unknown(Argument.Pointee, Input));
        return unknownResult(C, IsThroughPointer ? C[0] : C.ResultAddress,
                             Texel);
      },
      Kind == AccessKind::Fetch ? Role::Fetches : Role::ReadsCached);
}

Model writing(Geometry Form) {
  return onDevice(
      [=](Call &C) {
        if (!C.Arguments.empty())
          access(C, AccessKind::SurfaceWrite, Form, 1, C.Arguments[0].Ty);
        return Value();
      },
      Role::ReadsCached);
}

Value load(Call &C, AccessKind Kind) {
  if (!C.ResultAddress.Sym)
    return C.State.load(C[0], C.ResultType, Kind);
  C.State.load(C[0], {.Size = C.ResultType.Size}, Kind);
  return unknownResult(C, C.ResultAddress, C.ResultType);
}

Value store(Call &C, AccessKind Kind) {
  if (C.Arguments.size() > 1)
    C.State.store(C[0], C.Arguments[1].Ty, C.State.unknown({}, Input), Kind);
  return unknownResult(C, C.ResultAddress, C.ResultType);
}

bool holdsNegative(Call &C) {
  Machine &State = C.State;
  return llvm::any_of(State.targets(C[0]), [&](const Target &At) {
    Term Now =
        At.In ? State.Store.read(At, static_cast<int64_t>(C.ResultType.Size))
                    .first
              : nullptr;
    return Now && State.Terms.bounds(Now).High < 0;
  });
}

/// A counter that goes up hands out places, unless it is seen to start below 0.
Value updateAtomically(Call &C) {
  Launch *In = C.State.Running;
  const size_t First = In ? In->Accesses.size() : 0;
  Value Old = store(C, AccessKind::Atomic);
  if (const llvm::StringRef Name = C.Callee.Name;
      In && (Name.starts_with("atomicExch") || Name.starts_with("atomicCAS")))
    for (Access &Each : llvm::drop_begin(In->Accesses, First))
      Each.Overwrites = true;
  if (Old.Sym && !Old.Sym->IsReal &&
      llvm::StringRef(C.Callee.Name).starts_with("atomicAdd") &&
      C.State.Terms.bounds(C[1].Sym).Low > 0 && !holdsNegative(C))
    Old.Sym->asAtom()->Range = Interval::atLeast(0);
  return Old;
}

Value waitForPreviousKernel(Call &C) {
  if (Launch *In = C.State.Running)
    In->WaitsAt = std::min(In->WaitsAt, C.State.stamp().Time);
  return {};
}

Value letNextKernelStart(Call &C) {
  if (C.State.Running)
    C.State.Running->LetsNextStart = true;
  return {};
}

/// Inline PTX that the frontend could not read may write wherever it points.
Value runUnreadAssembly(Call &C, bool Fetches) {
  auto Blame = C.State.blame(UnknownReason::UnreadAssembly);
  if (!C.State.Running)
    return {};
  if (Fetches)
    C.State.Running->Doubts.push_back(C.State.doubt());
  for (Value Operand : C.Values)
    if (isPointerLike(Operand.Sym))
      C.State.escape(Operand, ToTheEnd, Reach::WritesData);
  return {};
}

} // namespace

void addDeviceFunctions(ModelTable &Table) {
  // Another thread's value is no data, but which one it is isn't followed.
  Table.addFamily(
      "__shfl",
      onDevice([](Call &C) { return C.State.unknown(C.ResultType, Lost); },
               Role::Computes));
  Table.add("tex1Dfetch", reading(AccessKind::Fetch, {.IsLinearFetch = true}));
  Table.add("tex2Dgather",
            reading(AccessKind::Fetch, {.Dimensions = 2, .IsGather = true}));
  for (const auto &[Name, Form] : Shapes) {
    for (const char *Variant : {"", "Lod", "Grad"})
      Table.add(("tex" + Name + Variant).str(),
                reading(AccessKind::Fetch, Form));
    Table.add(("surf" + Name + "read").str(),
              reading(AccessKind::SurfaceRead, Form));
    Table.add(("surf" + Name + "write").str(), writing(Form));
  }
  for (const char *Operation : {"Add", "Sub", "Exch", "Min", "Max", "Inc",
                                "Dec", "CAS", "And", "Or", "Xor"})
    for (const char *Scope : {"", "_block", "_system"})
      Table.add(std::string("atomic") + Operation + Scope,
                onDevice(updateAtomically, Role::Computes));
  Table.add("__tt_unread_fetch",
            onDevice([](Call &C) { return runUnreadAssembly(C, true); },
                     Role::ReadsCached));
  Table.add("__tt_unread_store",
            onDevice([](Call &C) { return runUnreadAssembly(C, false); },
                     Role::Computes));
  Table.add("cudaGridDependencySynchronize",
            onDevice(waitForPreviousKernel, Role::UsesDevice));
  Table.add("cudaTriggerProgrammaticLaunchCompletion",
            onDevice(letNextKernelStart, Role::UsesDevice));
  Table.add("__ldg",
            onDevice([](Call &C) { return load(C, AccessKind::ReadOnlyLoad); },
                     Role::ReadsCached));
  addAll(Table, "__ldcg __ldca __ldcs __ldlu __ldcv",
         onDevice([](Call &C) { return load(C, AccessKind::Load); },
                  Role::Computes));
  addAll(Table, "__stwb __stcg __stcs __stwt",
         onDevice([](Call &C) { return store(C, AccessKind::Store); },
                  Role::Computes));
}

} // namespace ttidy::analysis::models
