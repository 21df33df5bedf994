"""A bare grpc.aio server that sends each request back: the limit for any Python service."""

import asyncio

import grpc


async def unary(data, context):
    return data


async def stream(requests, context):
    async for data in requests:
        await context.write(data)


async def main():
    methods = {
        "Submit": grpc.unary_unary_rpc_method_handler(unary),
        "Play": grpc.stream_stream_rpc_method_handler(stream),
    }
    handler = grpc.method_handlers_generic_handler("fleetlog.v1.GameService", methods)
    server = grpc.aio.server(handlers=[handler])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(port, flush=True)
    await server.wait_for_termination()


if __name__ == "__main__":
    asyncio.run(main())
