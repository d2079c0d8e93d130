import { Component, Suspense, type ComponentType, type ReactNode } from "react";
import { Loading, Refused } from "./states.tsx";

interface BoundaryProps {
  /** Shows nothing while loading or after a failure, for a small part of a page. */
  quiet?: boolean;
  children: ReactNode;
}

/** Keeps a component that throws, or whose script cannot be fetched, from ending the whole app. */
export class Boundary extends Component<BoundaryProps, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown): object => ({ error });

  override render(): ReactNode {
    const { quiet, children } = this.props;
    const { error } = this.state;
    if (error) return !quiet && <Refused error={error} retry={() => location.reload()} />;
    return <Suspense fallback={!quiet && <Loading />}>{children}</Suspense>;
  }
}

/** Draws a feature's optional part of a shared page, inside a quiet boundary. */
export const Part = ({ of: Content }: { of: ComponentType | undefined }): ReactNode =>
  Content && (
    <Boundary quiet>
      <Content />
    </Boundary>
  );
