// `npm run kafka`: a broker in the foreground, for trying Derlem on Kafka.
import { startLocalBroker } from '../infra/kafka/local-broker.ts';
import { messageOf } from '../schemas/errors.ts';
import { packageFile } from '../schemas/package-file.ts';

const port = Number(process.env.KAFKA_PORT || 9092);
try {
  const broker = await startLocalBroker({ port, folder: packageFile(`.kafka/${port}`), stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => broker.kill());
  console.error(`Kafka is listening. In another terminal: export DERLEM_KAFKA_BROKERS=127.0.0.1:${port}`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
