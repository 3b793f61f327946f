// Apollo Server with graphql-ws and graphql-subscriptions, as its guide to subscriptions sets them up,
// serving the product's own schema.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { ApolloServer } from '@apollo/server';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import { expressMiddleware } from '@as-integrations/express5';
import { makeExecutableSchema } from '@graphql-tools/schema';
import express from 'express';
import { PubSub } from 'graphql-subscriptions';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { address, announce, audienceOf, seatOf, snapshotOf, submitRoll } from './tables.js';

const TYPES = { DM: 'DmTable', PLAYER: 'PlayerTable', DISPLAY: 'DisplayTable' };
const pubsub = new PubSub();

const schema = makeExecutableSchema({
  typeDefs: readFileSync(new URL('../../../../apps/server/schema.graphql', import.meta.url), 'utf8'),
  resolvers: {
    TableView: { __resolveType: ({ role }) => TYPES[role] },
    Mutation: {
      submitRoll: (_, { input }, { seat }) =>
        submitRoll(seat, input, (news) => pubsub.publish(seat.room.id, news)),
    },
    Subscription: {
      tableUpdates: {
        async *subscribe(_, __, { seat }) {
          yield snapshotOf(seat);
          yield* pubsub.asyncIterableIterator(seat.room.id);
        },
        resolve: (news, _, { seat }) => (news.snapshot ? news : news[audienceOf(seat.viewer, news)]),
      },
    },
  },
});

const app = express();
const httpServer = createServer(app);
useServer(
  {
    schema,
    onConnect: async ({ extra, connectionParams }) =>
      void (extra.seat = await seatOf(connectionParams.authorization)),
    context: ({ extra: { seat } }) => ({ seat }),
  },
  new WebSocketServer({ server: httpServer, path: '/graphql' }),
);

const apollo = new ApolloServer({ schema, plugins: [ApolloServerPluginDrainHttpServer({ httpServer })] });
await apollo.start();
const context = async ({ req }) => ({ seat: await seatOf(req.headers.authorization) });
app.use('/graphql', express.json(), expressMiddleware(apollo, { context }));
httpServer.listen(address, announce);
