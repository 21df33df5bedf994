// Starts a game on a Fleetlog server, plays a move, is refused another, and watches the log.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/local"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	pb "example/fleetlog/v1"
)

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	// A server on another machine needs credentials.NewTLS(nil) here.
	security := grpc.WithTransportCredentials(local.NewCredentials())
	connection, err := grpc.Dial(os.Getenv("FLEETLOG_SERVER"), security)
	check(err)
	defer connection.Close()
	games := pb.NewGameServiceClient(connection)

	made, err := games.CreateGame(as(ctx, os.Getenv("FLEETLOG_TOKEN")), &pb.CreateGameRequest{
		CommandId: fmt.Sprint("go-", time.Now().UnixNano()),
		Source:    &pb.CreateGameRequest_Sample{Sample: "squadrons/gyros-and-tanks"},
	})
	check(err)
	game, red := made.Game.Id, as(ctx, made.Tokens.Seats["red"])

	// The server lists the legal commands, so this program needs to know no rules.
	name := "activate"
	legal, err := games.ListActions(red, &pb.ListActionsRequest{Game: game, Name: &name})
	check(err)
	move := &pb.SubmitRequest{Game: game, CommandId: "first", Command: legal.Actions[0].Command}
	_, err = games.Submit(red, move)
	check(err)

	move.CommandId = "second"
	_, err = games.Submit(red, move)
	for _, detail := range status.Convert(err).Details() {
		if refusal, ok := detail.(*pb.Refusal); ok {
			fmt.Println("refused:", refusal.Code)
		}
	}

	watch := &pb.WatchRequest{Game: game, FromSeq: 1, Detail: &pb.Detail{Sentences: true}}
	updates, err := games.Watch(red, watch)
	check(err)
	update, err := updates.Recv()
	check(err)
	for _, event := range update.GetEntry().GetEvents() {
		fmt.Println(event.Sentence)
	}
}

// as gives a context whose calls carry the token.
func as(ctx context.Context, token string) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
