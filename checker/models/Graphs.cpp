// Stream capture and kernel nodes, in the runtime and the driver.
#include "checker/models/Effects.h"

namespace ttidy::models {
namespace {

/// Both APIs lay out a kernel node's parameters alike.
auto kernelNode(Call &C, Value Parameters) {
  return [&C, Parameters](Term Stream) {
    launchWithArgumentArray(
        C, {dim3At(C, Parameters, 8), dim3At(C, Parameters, 20), Stream},
        field(C, Parameters, 0, PointerType),
        field(C, Parameters, 40, PointerType));
  };
}

void endCapture(Call &C) {
  Term Graph = C.Engine.graphs().endCapture(C.Engine.streamOf(C[0]));
  setField(C, C[1], 0,
           Graph ? Graph : C.State.unknown(PointerType, Foreign).Sym,
           PointerType);
}

void copyGraph(Call &C) {
  Term Copy = C.Engine.graphs().create();
  C.Engine.graphs().assign({Copy}, C[1]);
  setField(C, C[0], 0, Copy, PointerType);
}

} // namespace

void addGraphs(ModelTable &Table) {
  auto Add = [&](llvm::StringRef Name, const auto &Apply) {
    for (const char *Prefix : {"cuda", "cu"})
      Table.add(Prefix + Name.str(), succeeding(Role::UsesDevice, Apply));
  };
  Add("StreamBeginCapture",
      [](Call &C) { C.Engine.graphs().beginCapture(C.Engine.streamOf(C[0])); });
  Add("StreamEndCapture", endCapture);
  Add("GraphCreate", [](Call &C) {
    setField(C, C[0], 0, C.Engine.graphs().create(), PointerType);
  });
  Add("GraphAddKernelNode", [](Call &C) {
    setField(C, C[0], 0, C.Engine.graphs().addNode(C[1], kernelNode(C, C[4])),
             PointerType);
  });
  Add("GraphKernelNodeSetParams", [](Call &C) {
    C.Engine.graphs().setNode(std::nullopt, C[0], kernelNode(C, C[1]));
  });
  Add("GraphExecKernelNodeSetParams", [](Call &C) {
    C.Engine.graphs().setNode(C[0], C[1], kernelNode(C, C[2]));
  });
  for (const char *Name :
       {"GraphClone", "GraphInstantiate", "GraphInstantiateWithFlags",
        "GraphInstantiateWithParams"})
    Add(Name, copyGraph);
  Add("GraphExecUpdate", [](Call &C) {
    C.Engine.graphs().assign(C[0], C[1]);
    // Its reports begin with a zero when it succeeds.
    for (Value Report :
         C.Values.drop_front(std::min<size_t>(C.Values.size(), 2)))
      setField(C, Report, 0, C.State.Terms.constant(0), IntType);
  });
  Add("GraphLaunch",
      [](Call &C) { C.Engine.graphs().launch(C[0], C.Engine.streamOf(C[1])); });
}

} // namespace ttidy::models
