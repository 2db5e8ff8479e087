"""A visitor that speaks Streamlit's protocol itself, since thirty browsers need too much memory."""

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect


def explore(server, model, example):
    """Open Explore on one of `model`'s examples. Returns the page's texts and charts' data."""
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    with connect(address, proxy=None, open_timeout=120, max_size=None, ping_interval=None) as link:
        request = BackMsg()
        request.rerun_script.query_string = f"model={model}&example={example}"
        page = _run(link, request)
    problems = [each for each in page if each.HasField("alert") or each.HasField("exception")]
    assert not problems, problems
    texts = [each.html.body for each in page if each.HasField("html")]
    charts = [each.vega_lite_chart.data.data for each in page if each.HasField("vega_lite_chart")]
    assert texts and charts and all(charts)
    return (*texts, *charts)


def _run(link, request):
    link.send(request.SerializeToString())
    elements = []
    while True:
        message = ForwardMsg.FromString(link.recv(timeout=300))
        if message.HasField("script_finished"):
            return elements
        if message.delta.HasField("new_element"):
            elements.append(message.delta.new_element)
