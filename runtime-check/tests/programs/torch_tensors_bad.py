# needs: torch
from extension import ramp, smooth, torch, view

out, kept = ramp(), ramp()
smooth(view(kept + 1), out)  # expect: texture-lifetime
view(kept, extra=4096)  # expect: texture-extent

texture = view(kept)
graph = torch.cuda.CUDAGraph()
with torch.cuda.graph(graph):
    smooth(texture, kept)  # expect: texture-write-read
graph.replay()
torch.cuda.synchronize()
