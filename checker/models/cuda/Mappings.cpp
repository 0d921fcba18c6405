// Memory that kernels can reach only for a while: registered host memory,
// graphics resources, and another process's memory.
#include "checker/models/cuda/Cuda.h"
#include "checker/models/cuda/Textures.h"

namespace ttidy::analysis::models {
namespace {

/// What each graphics resource has handed out, by its handle or OpenGL name.
struct Mappings : LibraryState {
  explicit Mappings(Machine &) {}
  struct Part {
    std::pair<Term, Term> LayerAndLevel;
    Value Memory;
    Condition IsMapped;
  };
  llvm::DenseMap<Term, llvm::SmallVector<Part, 1>> ByResource;
};

/// Asked twice, a resource gives the same memory, until it is mapped anew.
void handOut(Call &C, Term Resource, std::pair<Term, Term> LayerAndLevel = {}) {
  Machine &State = C.State;
  auto &Parts = C.state<Mappings>().ByResource[Resource];
  auto *Same = llvm::find_if(Parts, [&](const Mappings::Part &Each) {
    return Each.LayerAndLevel == LayerAndLevel &&
           State.Terms.intersects(Each.IsMapped, State.Path);
  });
  if (Same == Parts.end())
    Same = &Parts.emplace_back(Mappings::Part{
        LayerAndLevel, State.unknown(PointerType, Foreign), State.Path});
  State.store(C[0], PointerType, Same->Memory);
}

void unmap(Call &C, Term Resource) {
  Algebra &Terms = C.State.Terms;
  auto &Parts = C.state<Mappings>().ByResource[Resource];
  for (Mappings::Part &Each : Parts) {
    llvm::SaveAndRestore Path(C.State.Path,
                              Terms.both(C.State.Path, Each.IsMapped));
    Each.IsMapped = Terms.without(Each.IsMapped, C.State.Path);
    if (!C.State.Path->isFalse())
      release(C, Each.Memory, Release::Unmapped);
  }
  llvm::erase_if(Parts,
                 [](const auto &Each) { return Each.IsMapped->isFalse(); });
}

/// Of an unknown number of resources, there is at least the first.
void unmapResources(Call &C) {
  int64_t Count =
      std::min(C[0].Sym->asConstant().value_or(1), limit::PointerTargets);
  for (int64_t Index = 0; Index < Count; ++Index)
    unmap(C, field(C, C[1], OutPointer[Index]).Sym);
}

/// A name that no call of ours has set says nothing of which buffer it is.
Term bufferName(Call &C, Value Name) {
  return Name.Sym->isConstant() ? C.State.unknown(IntType, Foreign).Sym
                                : Name.Sym;
}

void registerHostMemory(Call &C) {
  for (const Target &Each : C.State.targets(C[0]))
    C.State.emit(C.State.Events.Pinnings, Each.When).What = Each.In;
}

} // namespace

void addMappings(ModelTable &Table) {
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  // Such memory belongs to another library or process, and is nobody else's.
  addAll(Table,
         "cudaGraphicsGLRegisterBuffer cudaGraphicsGLRegisterImage "
         "cuGraphicsGLRegisterBuffer cuGraphicsGLRegisterImage "
         "cudaIpcOpenMemHandle cuIpcOpenMemHandle",
         Using([](Call &C) {
           C.State.store(C[0], PointerType,
                         C.State.unknown(PointerType, Foreign));
         }));
  addAll(Table, "cudaIpcCloseMemHandle cuIpcCloseMemHandle",
         Using([](Call &C) { release(C, C[0], Release::Closed); }));
  addAll(Table,
         "cudaGraphicsSubResourceGetMappedArray "
         "cuGraphicsSubResourceGetMappedArray",
         Using([](Call &C) { handOut(C, C[1].Sym, {C[2].Sym, C[3].Sym}); }));
  addAll(Table,
         "cudaGraphicsResourceGetMappedMipmappedArray "
         "cuGraphicsResourceGetMappedMipmappedArray",
         Using([](Call &C) { handOut(C, C[1].Sym); }));
  addAll(
      Table,
      "cudaGraphicsResourceGetMappedPointer cuGraphicsResourceGetMappedPointer",
      Using([](Call &C) {
        handOut(C, C[2].Sym);
        C.State.setUnknown(C[1], SizeType.Size, Foreign);
      }));
  addAll(Table, "cudaGraphicsUnmapResources cuGraphicsUnmapResources",
         Using(unmapResources));
  addAll(Table, "cudaGraphicsUnregisterResource cuGraphicsUnregisterResource",
         Using([](Call &C) { unmap(C, C[0].Sym); }));
  addAll(Table, "cudaGLMapBufferObject cudaGLMapBufferObjectAsync",
         Using([](Call &C) { handOut(C, bufferName(C, C[1])); }));
  addAll(Table, "cudaGLUnmapBufferObject cudaGLUnmapBufferObjectAsync",
         Using([](Call &C) { unmap(C, bufferName(C, C[0])); }));
  addAll(Table, "cudaHostRegister cuMemHostRegister",
         Using(registerHostMemory));
  addAll(Table, "cudaHostUnregister cuMemHostUnregister",
         Using([](Call &C) { release(C, C[0], Release::Unregistered); }));
  addAll(Table, "cudaHostGetDevicePointer cuMemHostGetDevicePointer",
         Using([](Call &C) { C.State.store(C[0], PointerType, C[1]); }));
}

} // namespace ttidy::analysis::models
