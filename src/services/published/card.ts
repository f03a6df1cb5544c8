/** What a published model's file says of itself, without the hundreds of megabytes that it takes to open the model. */
import { readMetadata } from '../../base/safetensors';
import { publishedDescriptionSchema, type Card } from '../../neural/published/model';
import { hubId } from './id';

/** Undefined for a model that was trained here. The file must have been checked. */
export async function readCard(file: Blob): Promise<Card | undefined> {
  const { published } = await readMetadata(file);
  return published ? publishedDescriptionSchema.shape.card.parse(JSON.parse(published).card) : undefined;
}

/** Of a model that came from the hub, wherever it was converted. A folder's name has no slash. */
export async function hubIdOf(file: Blob): Promise<string | undefined> {
  const name = (await readCard(file))?.name;
  return name?.includes('/') ? hubId(name) : undefined;
}
