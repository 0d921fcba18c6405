# needs: torch
# args: --require-checked
# same-output: yes
from extension import ramp, smooth, torch, view

torch.manual_seed(0)
layer = torch.nn.Linear(64, 8).cuda()
optimizer = torch.optim.Adam(layer.parameters())
for _ in range(5):
    source, smoothed = ramp(), ramp()
    smooth(view(source), smoothed)
    optimizer.zero_grad()
    layer(smoothed.reshape(64, 64)).square().mean().backward()
    optimizer.step()

# The capture frees its temporary, and the graph goes on using it.
graph = torch.cuda.CUDAGraph()
with torch.cuda.graph(graph, capture_error_mode="relaxed"):
    temporary = source * 2
    smooth(view(temporary), smoothed)
    del temporary
    source.copy_(smoothed / 8)
for _ in range(3):
    graph.replay()
print(layer.weight.sum().item(), source.sum().item())
